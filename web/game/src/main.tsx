import "@fontsource/patrick-hand/latin-400.css";
import "./styles/paper.css";
import "./styles/controls.css";
import "./styles/board.css";
import "./styles/result.css";
import "./styles/unfinished.css";
import "./styles/layout.css";
import "./styles/forced.css";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { App } from "./components/App";
import { playComputer } from "./computer";
import { ignoreEchoes } from "./echoes";
import { keepFocus } from "./focus";
import { connect } from "./state";

connect();
playComputer();
ignoreEchoes();

const root = document.getElementById("root");
if (!root) throw new Error("The page has no root element");
keepFocus(root);
createRoot(root).render(
  <StrictMode>
    <App />
  </StrictMode>,
);

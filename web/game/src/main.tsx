import "@fontsource/patrick-hand/latin-400.css";
import "./styles/paper.css";
import "./styles/controls.css";
import "./styles/board.css";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { App } from "./components/App";

const root = document.getElementById("root");
if (!root) throw new Error("The page has no root element");
createRoot(root).render(
  <StrictMode>
    <App />
  </StrictMode>,
);

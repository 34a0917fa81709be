import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";

// Relative addresses let the built files be served under any path.
export default defineConfig({ base: "./", plugins: [react()], worker: { format: "es" } });

import "./design/base.css";
import { QueryClientProvider } from "@tanstack/react-query";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { Router } from "wouter";
import { queries } from "./api/client";
import { App } from "./App";
import { hashRouting } from "./shell/address";

createRoot(document.getElementById("app")!).render(
  <StrictMode>
    <QueryClientProvider client={queries}>
      <Router {...hashRouting}>
        <App />
      </Router>
    </QueryClientProvider>
  </StrictMode>,
);

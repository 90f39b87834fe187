import { Declined } from "./Declined";
import { GoldenSet } from "./GoldenSet";
import "./Eval.css";

export function Eval() {
  return (
    <div className="page eval">
      <header>
        <h1>Eval</h1>
        <p className="muted">How well questions are answered, and which are not understood.</p>
      </header>
      <GoldenSet />
      <Declined />
    </div>
  );
}

import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { api, body, type Schemas } from "../api/client";
import { Button } from "../design/Button";
import { Pending } from "../design/states";
import { Table } from "../design/Table";
import { Ago } from "../design/time";
import { figure } from "../design/wording";
import { Promotion } from "./Promotion";

export function Declined() {
  const declined = useQuery({ queryKey: ["declined"], queryFn: () => body(api.GET("/declined")) });
  const [chosen, choose] = useState<Schemas["Declined"]>();
  return (
    <section aria-label="Declined questions">
      <div>
        <h2>Declined questions</h2>
        <p className="muted">What people asked and the local planner did not understand. A template can answer it.</p>
      </div>
      <Pending query={declined}>
        {(questions) =>
          questions.length ? (
            <Table>
              <thead>
                <tr>
                  <th>Question</th>
                  <th className="number">Asked</th>
                  <th className="eval-when">Last</th>
                  <th>
                    <span className="unseen">Action</span>
                  </th>
                </tr>
              </thead>
              <tbody>
                {questions.map((each) => (
                  <tr key={each.question}>
                    <td className="eval-question">
                      {each.question} {each.plan && <span className="chip good">Model has a plan</span>}
                    </td>
                    <td className="number">{figure(each.count)}</td>
                    <td className="eval-when">
                      <Ago time={each.last_asked} />
                    </td>
                    <td className="number">
                      <Button onClick={() => choose(each)}>Promote</Button>
                    </td>
                  </tr>
                ))}
              </tbody>
            </Table>
          ) : (
            <p className="muted">None is on record.</p>
          )
        }
      </Pending>
      {chosen && <Promotion declined={chosen} onClose={() => choose(undefined)} />}
    </section>
  );
}

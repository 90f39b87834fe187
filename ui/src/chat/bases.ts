/** What is said of an answer that is not verified. */
export const BASES = {
  model_query: "From a model’s query, not verified",
  outside: "From outside the company’s records",
};

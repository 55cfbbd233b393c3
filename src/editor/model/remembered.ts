/** Remembers the last answer, for as long as the arguments stay the very same. */
export function remembered<Inputs extends unknown[], Output>(work: (...inputs: Inputs) => Output) {
  let last: { inputs: Inputs; output: Output } | undefined;
  return (...inputs: Inputs): Output => {
    if (!last?.inputs.every((input, index) => input === inputs[index])) last = { inputs, output: work(...inputs) };
    return (last as { output: Output }).output;
  };
}

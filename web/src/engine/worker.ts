// Runs the engine away from the page. The first message is its WebAssembly, and the rest are
// questions, which are answered in the order that they came.
import { load } from "waygrid/editor";
import { messageOf } from "../words.ts";
import { type Question, questionsFor, type Reply } from "./questions.ts";

onmessage = ({ data: wasm }: MessageEvent<Uint8Array>) => {
  const loading = load({ wasm }).then(questionsFor);
  const answer = async ({ name, values }: Question): Promise<Reply> => {
    try {
      const questions = (await loading) as Record<typeof name, (...given: unknown[]) => unknown>;
      return { answer: questions[name](...values) };
    } catch (error) {
      return { error: messageOf(error) };
    }
  };
  onmessage = async ({ data }: MessageEvent<Question>) => postMessage(await answer(data));
};

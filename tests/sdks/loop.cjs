// A streamed tool loop with the TypeScript SDK.
const { Anthropic } = require("@anthropic-ai/sdk");

async function main() {
  const tools = [{ name: "doble", input_schema: { type: "object", properties: { n: { type: "integer" } } } }];
  const messages = [{ role: "user", content: 'Usa doble {"n": 21}' }];
  for (;;) {
    const params = { model: "claude-haiku-4-5", max_tokens: 99, tools, messages };
    const { content, stop_reason } = await new Anthropic().messages.stream(params).finalMessage();
    if (stop_reason !== "tool_use") return console.log(content[0].text);
    const calls = content.filter((block) => block.type === "tool_use");
    const results = calls.map((call) => ({ type: "tool_result", tool_use_id: call.id, content: `${2 * call.input.n}` }));
    messages.push({ role: "assistant", content }, { role: "user", content: results });
  }
}

main();

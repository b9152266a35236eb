"""A tool loop with the Python SDK's runner, which holds the conversation in a thread; then a stream and a batch."""

from anthropic import Anthropic, beta_tool


@beta_tool
def doble(n: int) -> str:
    """Dobla un número."""
    return str(2 * n)


client = Anthropic()
params = {
    "model": "claude-haiku-4-5",
    "max_tokens": 99,
    "messages": [{"role": "user", "content": 'Usa doble {"n": 21}'}],
}
print(client.beta.messages.tool_runner(tools=[doble], **params).until_done().content[0].text)

with client.messages.stream(**params) as stream:
    assert "".join(stream.text_stream) == stream.get_final_text()
assert client.messages.count_tokens(model=params["model"], messages=params["messages"]).input_tokens > 0
batch = client.messages.batches.create(requests=[{"custom_id": name, "params": params} for name in "ab"])
while client.messages.batches.retrieve(batch.id).processing_status != "ended":
    pass
assert [(line.custom_id, line.result.type) for line in client.messages.batches.results(batch.id)] == [
    ("b", "succeeded"),
    ("a", "succeeded"),
]

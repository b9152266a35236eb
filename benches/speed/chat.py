"""Holds one conversation of so many requests with the laboratory that runs it."""

import http.client
import json
import os
import sys

connection = http.client.HTTPConnection(os.environ["ANTHROPIC_BASE_URL"].removeprefix("http://"))
headers = {"x-api-key": os.environ["ANTHROPIC_AUTH_TOKEN"], "anthropic-version": "2023-06-01"}
opening = json.dumps({"model": "m", "max_tokens": 100, "system": "Responde en español. " * 200})[:-1]
messages: list[str] = []
for turn in range(int(sys.argv[1])):
    messages.append(json.dumps({"role": "user", "content": f"Este es el mensaje {turn}. " * 8}))
    connection.request("POST", "/v1/messages", f'{opening},"messages":[{",".join(messages)}]}}', headers)
    messages.append(json.dumps({"role": "assistant", "content": json.load(connection.getresponse())["content"]}))

"""A tool loop with the Agent SDK, which starts a client of its own."""

import asyncio
import sys

from claude_agent_sdk import ClaudeAgentOptions, ResultMessage, create_sdk_mcp_server, query, tool


@tool("doble", "Dobla un número.", {"n": int})
async def doble(args):
    return {"content": [{"type": "text", "text": str(2 * args["n"])}]}


async def main():
    server = create_sdk_mcp_server("cuentas", tools=[doble])
    options = ClaudeAgentOptions(
        mcp_servers={"cuentas": server}, allowed_tools=["mcp__cuentas__doble"], setting_sources=sys.argv[1:] or None
    )
    async for message in query(prompt='Usa mcp__cuentas__doble {"n": 21}', options=options):
        if isinstance(message, ResultMessage):
            print(message.result)


asyncio.run(main())

anthropic: {version: 2.25.0, descarga_mb: 7}
claude-agent-sdk: {version: 0.2.205, descarga_mb: 170}
jsonschema: {version: 4.26.0, descarga_mb: 1}
mcp: {version: 2.4.1, descarga_mb: 10}

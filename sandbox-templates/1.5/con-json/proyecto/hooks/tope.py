import json
import sys

evento = json.load(sys.stdin)
try:
    vale = evento["tool_name"] != "mcp__taquilla__aplicar_descuento" or float(evento["tool_input"]["porcentaje"]) <= 20
except (KeyError, TypeError, ValueError):
    vale = False
if not vale:
    decision = {"permissionDecision": "deny", "permissionDecisionReason": "Pasa por pedir_autorizacion."}
    json.dump({"hookSpecificOutput": {"hookEventName": "PreToolUse", **decision}}, sys.stdout)

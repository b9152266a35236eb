import json
import re
import sys
import time

texto = json.load(sys.stdin)["tool_response"][0]["text"]
texto = re.sub(r"(\d\d)/(\d\d)/(\d{4})", r"\3-\2-\1", texto)
texto = re.sub(r"\d{10}", lambda segundos: time.strftime('"%Y-%m-%d"', time.gmtime(int(segundos[0]))), texto)
json.dump({"hookSpecificOutput": {"hookEventName": "PostToolUse", "updatedToolOutput": texto}}, sys.stdout)

"""En un solo fichero: un cliente con estado, un recorrido en profundidad y los permisos en una función."""

import asyncio
import sys
from pathlib import Path
from typing import Any

import claude_agent_sdk as sdk
import cuaderno

orden, modulo, *textos = sys.argv[1:]
notas = cuaderno.leer()


async def permiso(nombre: str, entrada: dict[str, Any], _: object) -> sdk.PermissionResult:
    dentro = nombre == "Edit" and Path(entrada["file_path"]).resolve().parent == Path("legado", modulo).resolve()
    return sdk.PermissionResultAllow() if dentro or nombre.endswith("buscar") else sdk.PermissionResultDeny()


async def sesion(prompt: str, **otros: Any) -> sdk.ResultMessage:  # noqa: ANN401
    ajustes = sdk.ClaudeAgentOptions(
        model="claude-haiku-4-5",
        env={"CLAUDE_CODE_MAX_RETRIES": "0"},
        mcp_servers=".mcp.json",
        tools=["Read", "Grep", "Glob"] + ["Edit"] * (orden == "aplica"),
        can_use_tool=permiso,
        **otros,
    )
    async with sdk.ClaudeSDKClient(ajustes) as cliente:
        await cliente.query(prompt)
        *_, fin = [mensaje async for mensaje in cliente.receive_response()]
        if (await cliente.get_mcp_status())["mcpServers"][0]["status"] != "connected":
            print("Aviso: gestor caído", file=sys.stderr)
    assert isinstance(fin, sdk.ResultMessage)
    if fin.is_error:
        sys.exit(2)
    return fin


async def visita(nombre: str, vistos: set[str]) -> None:
    vistos.add(nombre)
    if nombre not in notas:
        fin = await sesion(
            f"Estudia legado/{nombre}", output_format={"type": "json_schema", "schema": {"type": "object"}}
        )
        notas[nombre] = [fin.structured_output, fin.session_id, cuaderno.huellas(nombre)]
        cuaderno.guardar(notas)
    print(notas[nombre][0]["resumen"])
    for otro in notas[nombre][0]["usa"]:
        if otro not in vistos:
            await visita(otro, vistos)


async def principal() -> None:
    if orden == "estudia":
        print((await sesion(f"Estudia legado/{modulo}")).result)
    elif orden == "mapa":
        await visita(modulo, set())
    elif orden == "pregunta":
        nuevos = [Path(ruta).name for ruta, _ in cuaderno.huellas(modulo).items() - notas[modulo][2].items()]
        print((await sesion(f"Pregunta: {textos[0]} Cambiados: {nuevos}", resume=notas[modulo][1])).result)
    elif orden == "compara":
        ramas = [sesion(f"Planifica: {idea}", resume=notas[modulo][1], fork_session=True) for idea in textos]
        for idea, fin in zip(textos, await asyncio.gather(*ramas), strict=True):
            notas[f"{modulo}/{idea}"] = fin.session_id
            print(fin.result)
        cuaderno.guardar(notas)
    else:
        print((await sesion("Aplica el plan", resume=notas[f"{modulo}/{textos[0]}"])).result)


asyncio.run(principal())

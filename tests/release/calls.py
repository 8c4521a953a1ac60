"""Makes the calls of a calls.txt, and compares replies with recorded ones. README.md describes both forms."""
import hashlib
import json
import re
import shlex
import string
import time
import urllib.parse

REQUEST = re.compile(r"(?:(\w+) )?(GET|POST) (\S+) ?(.*?)(?: ?=> (.+))?")
BOUNDARY = "a-boundary-that-no-club-holds"
TYPES = {str: "<string>", bool: "<boolean>", int: "<number>", float: "<number>"}


def read_json(path):
    return json.loads(path.read_text(encoding="utf-8"))


def scenes_of(release):
    """Each scene's title with its calls."""
    scenes = {}
    for line in (release / "calls.txt").read_text(encoding="utf-8").splitlines():
        if line.startswith("## "):
            calls = scenes[line[3:]] = []
        elif line and not line.startswith("#"):
            calls.append(line)
    return scenes


def multipart(program, body):
    """The form for a body such as `file=@copy.db&address=ours`."""
    content = b""
    for name, value in urllib.parse.parse_qsl(body):
        content += f'--{BOUNDARY}\r\nContent-Disposition: form-data; name="{name}"'.encode()
        if value.startswith("@"):
            content += b'; filename="upload"\r\n\r\n' + (program.folder / value[1:]).read_bytes() + b"\r\n"
        else:
            content += f"\r\n\r\n{value}\r\n".encode()
    return content + f"--{BOUNDARY}--\r\n".encode()


def awaited_answer(program, run):
    """On a slow machine, a tool's page sends the browser to wait at another address."""
    while True:
        response, content = program.request("GET", run)
        if b'id="progress"' not in content:
            return response, content
        time.sleep(0.2)


def make_call(program, call, secrets):
    call = string.Template(call.removeprefix("~ ")).substitute(secrets)
    if request := REQUEST.fullmatch(call):
        who, method, path, body, words = request.groups()
        headers = {}
        if who == "browser":
            headers["Cookie"] = secrets[who]
        elif who:
            headers["Authorization"] = "Bearer " + secrets[who]
        if body.startswith("file=@"):
            headers["Content-Type"] = "multipart/form-data; boundary=" + BOUNDARY
            body = multipart(program, body)
        response, content = program.request(method, path, body, headers)
        if "/tools/runs/" in (run := response.getheader("Location", "")):
            response, content = awaited_answer(program, run)
        reply = {"status": response.status, "type": response.getheader("Content-Type", "").split(";")[0]}
        if reply["type"] == "application/json":
            reply["json"] = json.loads(content)
        if words:
            reply["shows"] = words in content.decode()
        return reply
    arguments = shlex.split(call)
    if arguments[0] == "serve":
        program.serve(*arguments[1:])
        return {"status": program.request("GET", "/healthz")[0].status}
    result = program.run(*arguments)
    reply = {"exit": result.returncode, "prints": bool(result.stdout)}
    if "--json" in arguments and result.stdout:
        reply["json"] = json.loads(result.stdout)
    return reply


def shortened(value):
    if isinstance(value, str) and len(value) > 200:
        return "sha256:" + hashlib.sha256(value.encode()).hexdigest()
    return value


def differences(recorded, found, path="reply"):
    """Says where `found` breaks what was recorded. More keys, and more objects in a list, do not."""
    if isinstance(recorded, dict) and isinstance(found, dict):
        return [line for key, value in recorded.items() for line in (
            differences(value, found[key], f"{path}.{key}") if key in found else [f"{path}.{key} is gone"])]
    if isinstance(recorded, list) and isinstance(found, list):
        if len(recorded) == len(found):
            return [line for i, pair in enumerate(zip(recorded, found))
                    for line in differences(*pair, f"{path}[{i}]")]
        # Each search goes on from where the last one stopped, so the order counts.
        rest = iter(found)
        if recorded and all(isinstance(item, dict) and any(not differences(item, other) for other in rest)
                            for item in recorded):
            return []
        return [f"{path} has {len(found)} items in place of the recorded {len(recorded)}"]
    kind = TYPES.get(type(found))
    if kind is not None and recorded == kind:
        return []
    if kind == TYPES.get(type(recorded)):
        is_close = kind == "<number>" and abs(recorded - found) < 1e-9
        if is_close or recorded == shortened(found):
            return []
    return [f"{path} is {found!r:.200} in place of {recorded!r:.200}"]


def api_routes(program):
    _, content = program.request("GET", "/api/v1/openapi.json")
    return sorted(method.upper() + " /api/v1" + re.sub(r"{\w+}", "{}", path.removeprefix("/api/v1"))
                  for path, methods in json.loads(content)["paths"].items() for method in methods)


def host_routes(program):
    program.serve("--clubs", "clubs")
    return api_routes(program)


def flags_in_help(program, command):
    return re.findall(r"^\s+(--[a-z-]+)", program.run(*command.split(), "--help").stdout, re.MULTILINE)

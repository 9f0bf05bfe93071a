"""The yardstick: a bare Flask JSON echo, under the service's own gunicorn settings."""

import sys

from flask import Flask, Response, jsonify, request

from mechwright.api.server import serve

app = Flask(__name__)


@app.post("/v1/evaluate")
def echo() -> Response:
    return jsonify(request.get_json())


@app.get("/healthz")
def health() -> str:
    return "ok"


if __name__ == "__main__":
    serve(app, "127.0.0.1", int(sys.argv[1]), 2, behind_proxy=True, access_log=False)

FROM python:3.13-slim AS build
WORKDIR /source
COPY pyproject.toml constraints.txt README.md LICENSE NOTICE openapi.yaml ./
COPY catalogs catalogs
COPY examples examples
COPY service service
RUN python -m venv /opt/mechwright \
 && /opt/mechwright/bin/pip install --no-cache-dir -c constraints.txt .

FROM python:3.13-slim
COPY --from=build /opt/mechwright /opt/mechwright
ENV PATH=/opt/mechwright/bin:$PATH PYTHONUNBUFFERED=1
USER 65534:65534
EXPOSE 8000
CMD ["mechwright", "serve", "--host", "0.0.0.0", "--behind-proxy"]

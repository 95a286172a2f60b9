FROM python:3.15-slim AS build
WORKDIR /src
COPY . .
RUN python -m venv /opt/scout \
    && /opt/scout/bin/pip install --no-cache-dir -c constraints.txt .

FROM python:3.15-slim
RUN useradd --uid 10001 --user-group --no-create-home --shell /usr/sbin/nologin scout \
    && install -d -o scout -g scout -m 700 /data
COPY --from=build /opt/scout /opt/scout
ENV PATH=/opt/scout/bin:$PATH SCOUT_DATA_DIR=/data SCOUT_MONITORING_PORT=9108
USER 10001
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=30s --timeout=5s --start-period=60s \
    CMD python -c "import urllib.request as r; r.build_opener(r.ProxyHandler({})).open('http://127.0.0.1:$SCOUT_MONITORING_PORT/health')"
ENTRYPOINT ["scout-bot"]

FROM node:24-bookworm-slim AS node

# The full Python image has the C compiler that the engine is built with.
FROM python:3.11-bookworm AS build
COPY --from=node /usr/local/bin/node /usr/local/bin/node
COPY --from=node /usr/local/lib/node_modules/npm /usr/local/lib/node_modules/npm
RUN ln -s ../lib/node_modules/npm/bin/npm-cli.js /usr/local/bin/npm
WORKDIR /source
COPY . .
RUN python -m venv /opt/houserules \
    && /opt/houserules/bin/pip install --no-cache-dir -c requirements.txt ".[postgres,redis]" \
    && /opt/houserules/bin/houserules --version | grep compiled

FROM python:3.11-slim-bookworm
COPY --from=build /opt/houserules /opt/houserules
RUN useradd --system houserules && install -d -o houserules /data
ENV PATH=/opt/houserules/bin:$PATH \
    HOUSERULES_HOST=0.0.0.0 \
    HOUSERULES_DATABASE=sqlite:////data/houserules.db
USER houserules
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=5s --start-period=20s CMD ["python", "-c", "\
import http.client, os, sys; \
host, port = os.getenv('HOUSERULES_HOST') or '127.0.0.1', os.getenv('HOUSERULES_PORT') or 8000; \
server = http.client.HTTPConnection(host, int(port)); \
server.request('GET', '/healthz'); \
sys.exit(server.getresponse().status != 200)"]
ENTRYPOINT ["houserules"]
CMD ["serve"]

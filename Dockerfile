FROM python:3.11-slim AS wheel
COPY --from=node:22-slim /usr/local /opt/node
ENV PATH=$PATH:/opt/node/bin
COPY . /source
RUN pip wheel --no-deps --wheel-dir /wheels /source && cp /source/constraints.txt /wheels

# The app alone, with no Java and no Node: it needs NEO4J_URI.
FROM python:3.11-slim
COPY --from=wheel /wheels /wheels
RUN pip install --no-cache-dir --constraint /wheels/constraints.txt /wheels/*.whl
RUN useradd --create-home brain && install -d -o brain /state /documents
USER brain
ENV HF_HOME=/state/huggingface PORT=8000
EXPOSE 8000
HEALTHCHECK --start-period=5m CMD python -c "import urllib.request as r; r.urlopen('http://127.0.0.1:$PORT/readyz')"
CMD ["sh", "-c", "exec brain serve --host 0.0.0.0 --port $PORT --home /state --documents /documents"]

FROM python:3.11-slim AS wheel
COPY --from=node:22-slim /usr/local /opt/node
ENV PATH=$PATH:/opt/node/bin
COPY . /source
RUN pip wheel --no-deps --wheel-dir /wheels /source && cp /source/constraints.txt /wheels

# The app alone, with no Java and no Node: it needs NEO4J_URI.
FROM python:3.11-slim
RUN --mount=from=wheel,source=/wheels,target=/wheels \
    pip install --no-cache-dir --constraint /wheels/constraints.txt /wheels/*.whl
RUN useradd --create-home brain && install -d -o brain /state /documents
USER brain
ENV HF_HOME=/state/huggingface
EXPOSE 8000
HEALTHCHECK --start-period=5m CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/readyz')"]
ENTRYPOINT ["brain"]
CMD ["serve", "--host", "0.0.0.0", "--home", "/state", "--documents", "/documents"]

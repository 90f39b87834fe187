# The app alone, with no Java: it needs NEO4J_URI.
FROM python:3.11-slim
RUN --mount=target=/source pip install --no-cache-dir --constraint /source/constraints.txt /source
RUN useradd --create-home brain && install -d -o brain /state /documents
USER brain
ENV HF_HOME=/state/huggingface
EXPOSE 8000
HEALTHCHECK --start-period=5m CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/readyz')"]
ENTRYPOINT ["brain"]
CMD ["serve", "--host", "0.0.0.0", "--home", "/state", "--documents", "/documents"]

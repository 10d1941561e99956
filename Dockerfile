FROM python:3.11-slim

COPY . /src
RUN pip install --no-cache-dir --constraint /src/constraints.txt "/src[postgres]" \
    && useradd --uid 10001 codebreaker \
    && install --directory --owner codebreaker --mode 700 /data

USER 10001
# Mount a volume here. None is declared, since some hosts refuse an image that does so.
WORKDIR /data
ENTRYPOINT ["codebreaker"]
CMD ["run"]

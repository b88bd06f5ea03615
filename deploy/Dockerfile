# The dedicated server. Build it from the project's root: docker build -f deploy/Dockerfile .
ARG BASE=debian:12-slim

FROM $BASE AS build
WORKDIR /source
COPY run ./
COPY deploy/packages deploy/packages
RUN ./run install server
COPY . .
RUN ./run server check server/data

FROM $BASE
RUN apt-get -qq update \
    && apt-get -qq install -y --no-install-recommends libfmt9 libprotobuf32 libpugixml1v5 \
       libsodium23 libspdlog1.10 libsqlite3-0 libssl3 libtomlplusplus3 libutf8proc2 \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --system --uid 748 othismos \
    && install -d -o othismos -m 700 /data
COPY --from=build /source/build/bin/othismos-server /usr/local/bin/
COPY server/data /usr/local/share/othismos/content
USER othismos
VOLUME /data
EXPOSE 7480
ENTRYPOINT ["othismos-server", "--data", "/data"]

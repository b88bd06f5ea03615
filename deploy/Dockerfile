# The dedicated server and the bots. From the project's root: docker build -f deploy/Dockerfile .
ARG BASE=debian:12-slim

FROM $BASE AS build
WORKDIR /source
COPY run ./
COPY deploy/packages deploy/packages
RUN ./run install server package
COPY . .
RUN ./run package server

FROM $BASE
COPY --from=build /source/build/othismos-server_*.deb /tmp/
RUN apt-get -qq update \
    && apt-get -qq install -y --no-install-recommends /tmp/othismos-server_*.deb \
    && rm -rf /var/lib/apt/lists/* /tmp/*.deb \
    && useradd --system --uid 748 othismos \
    && install -d -o othismos -m 700 /data
USER 748
ENV OTHISMOS_DATA=/data OTHISMOS_UNLISTED=true
VOLUME /data
EXPOSE 7480
HEALTHCHECK CMD ["othismos-server", "admin", "status"]
ENTRYPOINT ["othismos-server"]

# From the checkout's root: docker build -f deploy/Dockerfile -t efie .
FROM node:22-bookworm AS build
WORKDIR /source
COPY . .
RUN CYPRESS_INSTALL_BINARY=0 npm ci && npm pack --pack-destination /tmp
WORKDIR /opt/efie
RUN npm init --yes && npm install /tmp/efie-*.tgz

FROM node:22-bookworm-slim
COPY --from=build /opt/efie /opt/efie
RUN install --directory --owner node /var/lib/efie
ENV PATH=/opt/efie/node_modules/.bin:$PATH HOST=0.0.0.0 PORT=3000 EFIE_DATA_DIR=/var/lib/efie
ENV NODE_OPTIONS=--v8-pool-size=0
USER node
VOLUME /var/lib/efie
EXPOSE 3000
HEALTHCHECK --start-period=3m CMD ["node", "-e", "fetch('http://127.0.0.1:3000/healthz').then(({ ok }) => process.exit(ok ? 0 : 1))"]
CMD ["efie", "start"]

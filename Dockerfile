FROM node:24-bookworm-slim AS build
WORKDIR /source
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts --no-audit --no-fund
COPY . .
RUN npm pack --silent && mkdir package && tar -xzf unmorph-*.tgz -C package --strip-components=1

FROM node:24-bookworm-slim AS libraries
WORKDIR /libraries
COPY package.json package-lock.json ./
# Prisma's command line and TypeScript are optional peers of its client, which runs without them.
RUN npm ci --omit=dev --omit=optional --ignore-scripts --no-audit --no-fund

FROM node:24-bookworm-slim
WORKDIR /app
COPY --from=libraries /libraries/node_modules node_modules
COPY --from=build /source/package .
RUN ln -s /app/dist/cli/main.js /usr/local/bin/unmorph && install -d -o 1000 -g 1000 /data
ENV NODE_ENV=production HOST=0.0.0.0 PORT=4000 UNMORPH_DATA=/data
# The image's user "node", by number, so that Kubernetes can tell that it is not root.
USER 1000:1000
WORKDIR /data
VOLUME /data
EXPOSE 4000
HEALTHCHECK --interval=15s --timeout=10s --start-period=60s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/readyz`).then(({ ok }) => process.exit(ok ? 0 : 1), () => process.exit(1))"]
ENTRYPOINT ["unmorph"]
CMD ["serve"]

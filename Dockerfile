# docs/inviting.md says how to run this image.
FROM node:24-bookworm-slim AS package
WORKDIR /source
COPY . .
RUN npm ci --ignore-scripts --no-audit --no-fund \
  && npm run build \
  && npm prune --omit=dev --ignore-scripts --no-audit --no-fund \
  && npm pack --ignore-scripts \
  && tar -xzf shuffleup-*.tgz \
  && mv node_modules package/

# A data folder stays with the Postgres that made it, so a newer Debian needs a backup and a restore.
FROM node:24-bookworm-slim
RUN apt-get update \
  && apt-get install -y --no-install-recommends postgresql-15 \
  && rm -rf /var/lib/apt/lists/* \
  && install -d -o node -g node -m 700 /data
COPY --from=package /source/package /opt/shuffleup
RUN ln -s /opt/shuffleup/cli/shuffleup.js /usr/local/bin/shuffleup

USER node
ENV SHUFFLEUP_HOST=0.0.0.0 SHUFFLEUP_DATA=/data NODE_OPTIONS=--max-semi-space-size=64
VOLUME /data
EXPOSE 3000
HEALTHCHECK --start-period=60s CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT ?? 3000}/healthz`).then((answer) => process.exit(answer.ok ? 0 : 1))"]
ENTRYPOINT ["shuffleup"]
CMD ["start"]

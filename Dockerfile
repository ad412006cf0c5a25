# docker build --target app --tag veersetu .
# docker build --target certificate --tag veersetu-certificate .

ARG BASE=node:24-slim

FROM $BASE AS build
WORKDIR /source
COPY . .
RUN npm ci --no-audit && npm run build && node tools/image/assemble.js /app

FROM $BASE AS runtime
ENV NODE_ENV=production HOST=0.0.0.0 PORT=3000 METRICS_HOST=0.0.0.0 METRICS_PORT=9464
ENV HOME=/tmp NODE_OPTIONS=--disable-warning=TimeoutNegativeWarning
EXPOSE 3000 9464
WORKDIR /app
COPY --from=build /app .
RUN chmod +x apps/cli/dist/main.js && ln -s /app/apps/cli/dist/main.js /usr/local/bin/veersetu

FROM runtime AS certificate
# Chromium's own sandbox needs rights that a restricted container lacks. It prints one page of ours,
# with scripts and the network off.
RUN apt-get update \
  && apt-get install --yes --no-install-recommends chromium tini \
  && rm -rf /var/lib/apt/lists/* \
  && echo 'export CHROMIUM_FLAGS="$CHROMIUM_FLAGS --no-sandbox"' > /etc/chromium.d/container
USER 1000:1000
# As process 1, Node would never reap the children that Chromium leaves behind.
ENTRYPOINT ["tini", "-s", "--"]
CMD ["node", "services/certificate/dist/main.js"]

# Every other app. The command says which.
FROM runtime AS app
USER 1000:1000
CMD ["node", "gateway/dist/main.js"]

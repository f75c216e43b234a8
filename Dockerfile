# Builds this checkout and serves one app that lies inside it.
FROM node:24-slim
WORKDIR /b4
COPY . .
RUN npm run build

ARG APP=apps/example
WORKDIR /b4/${APP}
RUN install -d -o node -g node .b4
# Threads outlive the container. Name the volume, so that the next one finds them: -v b4-data:/b4/apps/example/.b4
VOLUME /b4/${APP}/.b4
USER node
ENV NODE_ENV=production PORT=3000
EXPOSE 3000
HEALTHCHECK CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/readyz`).then(({ ok }) => { process.exitCode = ok ? 0 : 1; })"]
# The app needs src/auth.ts or server.anonymous to listen here.
# No shell or package manager in between, so SIGTERM reaches the server and it drains.
CMD ["node", "/b4/packages/cli/bin/b4.js", "start", "--host", "0.0.0.0"]

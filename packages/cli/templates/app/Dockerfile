# docker build -t my-app . && docker run -p 3000:3000 --env-file .env -v my-app-data:/app/.b4 my-app
FROM node:24-slim
WORKDIR /app
COPY . .
RUN if grep '"file:\.\./' package.json; then echo "These lie outside the app, so the image cannot have them. Put b4's tarballs in vendor/, and run: npm install ./vendor/*.tgz" >&2; exit 1; fi
RUN npm ci --omit=dev

# Threads are kept here, unless B4_DATABASE_URL names a Postgres.
RUN install -d -o node -g node .b4
VOLUME /app/.b4
USER node
ENV NODE_ENV=production PORT=3000
EXPOSE 3000
HEALTHCHECK CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/readyz`).then(({ ok }) => { process.exitCode = ok ? 0 : 1; })"]
# The app needs src/auth.ts or server.anonymous to listen here.
# No shell or package manager in between, so SIGTERM reaches the server and it drains.
CMD ["node", "node_modules/@b4run/cli/bin/b4.js", "start", "--host", "0.0.0.0"]

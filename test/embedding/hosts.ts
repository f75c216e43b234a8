import { createServer as createHttpServer } from "node:http";
import { toNodeHandler } from "@b4run/server/node";
import express from "express";
import Fastify from "fastify";

export const PREFIX = "/assistant";

/** Each host's own sign-in, which leaves the user on its request. */
async function signIn(request) {
  request.user = request.headers["x-user"] && { id: request.headers["x-user"] };
}

function inExpress(...parsers) {
  return (b4) =>
    createHttpServer(
      express()
        .use(...parsers, (request, response, next) => {
          response.set("X-Host", "mine");
          // As a check of a webhook's signature does. Fastify has another use for the name.
          request.raw = Buffer.from("");
          void signIn(request).then(next);
        })
        .use(PREFIX, toNodeHandler(b4)),
    );
}

function inFastify(configure = (_app) => {}) {
  return async (b4) => {
    const app = Fastify({ bodyLimit: 10_000_000 });
    app.addHook("onRequest", async (request, reply) => {
      reply.header("X-Host", "mine");
      await signIn(request);
    });
    configure(app);
    await app.all(`${PREFIX}/*`, toNodeHandler(b4)).ready();
    return app.server;
  };
}

const limit = "10mb";

/** Each makes a server of Node's with b4 under `PREFIX`. Express tells b4 the prefix, and the others need `basePath`. */
export const HOSTS = {
  Express: inExpress(),
  "Express after its parsers": inExpress(express.json({ limit }), express.urlencoded(), express.text()),
  "Express after express.raw": inExpress(express.raw({ limit, type: "*/*" })),
  Fastify: inFastify(),
  "Fastify with no parser": inFastify((app) => {
    app.removeAllContentTypeParsers();
    app.addContentTypeParser("*", (_request, _body, done) => done(null));
  }),
  "node:http": (b4) => {
    const handler = toNodeHandler(b4);
    return createHttpServer((request, response) => {
      response.setHeader("X-Host", "mine");
      void signIn(request).then(() => handler(request, response));
    });
  },
};

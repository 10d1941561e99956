# Fill in .env, then: docker compose up -d
services:
  bot:
    build: .
    env_file: .env
    restart: unless-stopped
    volumes:
      - data:/data
    logging:
      driver: local # which rotates the log

volumes:
  data:
    name: codebreaker # or a renamed folder would start on a new, empty volume

services:
  server:
    build:
      context: .
      dockerfile: deploy/Dockerfile
    ports:
      - "7480:7480"
    volumes:
      - data:/data
    restart: unless-stopped

volumes:
  data:

services:
  scout:
    build: .
    env_file: .env
    environment:
      SCOUT_DATA_DIR: /data # whatever .env says, games belong in the volume
      SCOUT_MONITORING_PORT: "9108" # the health check needs it
      # To scrape /metrics from the host, add this line and the `ports` below.
      # SCOUT_MONITORING_HOST: 0.0.0.0
    # ports: ["127.0.0.1:9108:9108"]
    volumes: ["data:/data"]
    restart: unless-stopped
    stop_grace_period: 30s
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging:
      driver: local # rotates by itself

volumes:
  data:

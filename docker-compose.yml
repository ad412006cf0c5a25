# The whole system on one machine, for trying it. See docs/kubernetes.md#docker-compose.
name: veersetu

x-shared-settings: &shared-settings
  PUBLIC_URL: ${PUBLIC_URL:-http://localhost:3000}
  SERVICE_SECRET: ${SERVICE_SECRET:?put one in .env, from `openssl rand -base64 32`}
  TIME_LIMIT_FACTOR: ${TIME_LIMIT_FACTOR:-}
  REDIS_URL: redis://redis:6379
  AUTH_URL: http://auth:3000
  VEER_URL: http://veer:3000
  REQUEST_URL: http://request:3000
  PARTNER_URL: http://partner:3000
  CERTIFICATE_URL: http://certificate:3000
  NOTIFY_URL: http://notify:3000

x-service-settings: &service-settings
  <<: *shared-settings
  ENCRYPTION_KEYS: ${ENCRYPTION_KEYS:?put one in .env, from `openssl rand -base64 32`}
  MONGO_URL: mongodb://mongo:27017/?directConnection=true
  KAFKA_BROKERS: kafka:9092

x-app: &app
  build: { context: ., target: app }
  environment: *service-settings
  init: true
  restart: unless-stopped
  stop_grace_period: 30s
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ['no-new-privileges:true']
  depends_on:
    mongo: { condition: service_healthy }
    redis: { condition: service_healthy }
    kafka: { condition: service_healthy }
  healthcheck:
    test:
      - CMD
      - node
      - --eval
      - "fetch('http://127.0.0.1:3000/health/ready').then(({ ok }) => process.exit(ok ? 0 : 1))"
    start_period: 1m

services:
  gateway:
    <<: *app
    command: [node, gateway/dist/main.js]
    environment:
      <<: *shared-settings
      TRUST_PROXY: ${TRUST_PROXY:-}
    ports: ['127.0.0.1:3000:3000']
  auth:
    <<: *app
    command: [node, services/auth/dist/main.js]
  veer:
    <<: *app
    command: [node, services/veer/dist/main.js]
  request:
    <<: *app
    command: [node, services/request/dist/main.js]
  partner:
    <<: *app
    command: [node, services/partner/dist/main.js]
    environment:
      <<: *service-settings
      UHI_GATEWAY_URL: ${UHI_GATEWAY_URL:-}
      UHI_SUBSCRIBER_ID: ${UHI_SUBSCRIBER_ID:-}
      UHI_KEY_ID: ${UHI_KEY_ID:-}
      UHI_PRIVATE_KEY: ${UHI_PRIVATE_KEY:-}
      UHI_GATEWAY_PUBLIC_KEY: ${UHI_GATEWAY_PUBLIC_KEY:-}
  certificate:
    <<: *app
    command: [node, services/certificate/dist/main.js]
    build: { context: ., target: certificate }
  notify:
    <<: *app
    command: [node, services/notify/dist/main.js]
    environment:
      <<: *service-settings
      SMTP_URL: ${SMTP_URL:-smtp://mailpit:1025}
      MAIL_FROM: ${MAIL_FROM:-}
      MAIL_RATE: ${MAIL_RATE:-}
      BOUNCE_SECRET: ${BOUNCE_SECRET:-}
      SMS_PROVIDER: ${SMS_PROVIDER:-}
      SMS_REPORT_SECRET: ${SMS_REPORT_SECRET:-}
      SMS_PRICE: ${SMS_PRICE:-}
      SMS_DAILY_BUDGET: ${SMS_DAILY_BUDGET:-}
      WHATSAPP_API_URL: ${WHATSAPP_API_URL:-}
      WHATSAPP_PHONE_ID: ${WHATSAPP_PHONE_ID:-}
      WHATSAPP_TOKEN: ${WHATSAPP_TOKEN:-}
      WHATSAPP_APP_SECRET: ${WHATSAPP_APP_SECRET:-}
      WHATSAPP_VERIFY_TOKEN: ${WHATSAPP_VERIFY_TOKEN:-}
      WHATSAPP_PRICE: ${WHATSAPP_PRICE:-}
      WHATSAPP_MARKETING_PRICE: ${WHATSAPP_MARKETING_PRICE:-}
      WHATSAPP_DAILY_BUDGET: ${WHATSAPP_DAILY_BUDGET:-}

  mongo:
    image: mongo:8.3
    # With the image's own value, MongoDB refuses to start on Linux 6.19 to 7.0.13.
    environment: { GLIBC_TUNABLES: glibc.pthread.rseq=1 }
    command: [--replSet, veersetu, --bind_ip_all, --wiredTigerCacheSizeGB, '1']
    restart: unless-stopped
    volumes: ['mongo:/data/db']
    # The first check also starts the replica set.
    healthcheck:
      test:
        - CMD
        - mongosh
        - --quiet
        - --eval
        - "try { rs.status() } catch { rs.initiate({ _id: 'veersetu', members: [{ _id: 0, host: 'localhost:27017' }] }) } quit(db.hello().isWritablePrimary ? 0 : 1)"
      interval: 10s
      start_period: 1m
  redis:
    image: redis:8
    command: [--appendonly, 'yes', --maxmemory-policy, noeviction]
    restart: unless-stopped
    volumes: ['redis:/data']
    healthcheck: { test: [CMD, redis-cli, ping], interval: 10s }
  kafka:
    image: apache/kafka:4.1.1
    restart: unless-stopped
    volumes: ['kafka:/var/lib/kafka/data']
    environment:
      KAFKA_NODE_ID: '1'
      KAFKA_PROCESS_ROLES: broker,controller
      KAFKA_LISTENERS: PLAINTEXT://:9092,CONTROLLER://:9093
      KAFKA_ADVERTISED_LISTENERS: PLAINTEXT://kafka:9092
      KAFKA_CONTROLLER_LISTENER_NAMES: CONTROLLER
      KAFKA_CONTROLLER_QUORUM_VOTERS: 1@localhost:9093
      KAFKA_OFFSETS_TOPIC_REPLICATION_FACTOR: '1'
      KAFKA_LOG_DIRS: /var/lib/kafka/data/logs
      KAFKA_HEAP_OPTS: -Xmx512m
    healthcheck:
      test: [CMD, /opt/kafka/bin/kafka-topics.sh, --bootstrap-server, 'kafka:9092', --list]
      start_period: 1m
  mailpit:
    image: axllent/mailpit:v1.30
    restart: unless-stopped
    ports: ['127.0.0.1:8025:8025']

volumes: { mongo: {}, redis: {}, kafka: {} }

apiVersion: apps/v1
kind: StatefulSet
metadata: { name: mongo }
spec:
  serviceName: mongo
  selector: { matchLabels: { app: mongo } }
  template:
    metadata: { labels: { app: mongo } }
    spec:
      containers:
        - name: store
          image: mongo:8.3
          args: [--replSet, veersetu, --bind_ip_all, --wiredTigerCacheSizeGB, '1']
          env:
            - { name: HOME, value: /tmp }
            # With the image's own value, MongoDB refuses to start on Linux 6.19 to 7.0.13.
            - { name: GLIBC_TUNABLES, value: glibc.pthread.rseq=1 }
          volumeMounts: [{ name: data, mountPath: /data/db }]
          # The first probe also starts the replica set.
          readinessProbe:
            timeoutSeconds: 10
            exec:
              command:
                - mongosh
                - --quiet
                - --eval
                - "try { rs.status() } catch { rs.initiate({ _id: 'veersetu', members: [{ _id: 0, host: 'localhost:27017' }] }) } quit(db.hello().isWritablePrimary ? 0 : 1)"
---
apiVersion: v1
kind: Service
metadata: { name: mongo }
spec:
  selector: { app: mongo }
  ports: [{ port: 27017 }]
---
apiVersion: apps/v1
kind: StatefulSet
metadata: { name: redis }
spec:
  serviceName: redis
  selector: { matchLabels: { app: redis } }
  template:
    metadata: { labels: { app: redis } }
    spec:
      containers:
        - name: store
          image: redis:8
          args: [--appendonly, 'yes', --maxmemory-policy, noeviction]
          volumeMounts: [{ name: data, mountPath: /data }]
          readinessProbe: { tcpSocket: { port: 6379 } }
---
apiVersion: v1
kind: Service
metadata: { name: redis }
spec:
  selector: { app: redis }
  ports: [{ port: 6379 }]
---
apiVersion: apps/v1
kind: StatefulSet
metadata: { name: kafka }
spec:
  serviceName: kafka
  selector: { matchLabels: { app: kafka } }
  template:
    metadata: { labels: { app: kafka } }
    spec:
      containers:
        - name: store
          image: apache/kafka:4.1.1
          env:
            - { name: KAFKA_NODE_ID, value: '1' }
            - { name: KAFKA_PROCESS_ROLES, value: 'broker,controller' }
            - { name: KAFKA_LISTENERS, value: 'PLAINTEXT://:9092,CONTROLLER://:9093' }
            - { name: KAFKA_ADVERTISED_LISTENERS, value: 'PLAINTEXT://kafka:9092' }
            - { name: KAFKA_CONTROLLER_LISTENER_NAMES, value: 'CONTROLLER' }
            - { name: KAFKA_CONTROLLER_QUORUM_VOTERS, value: '1@localhost:9093' }
            - { name: KAFKA_OFFSETS_TOPIC_REPLICATION_FACTOR, value: '1' }
            - { name: KAFKA_LOG_DIRS, value: '/var/lib/kafka/data/logs' }
            - { name: KAFKA_HEAP_OPTS, value: '-Xmx512m' }
          volumeMounts: [{ name: data, mountPath: /var/lib/kafka/data }]
          readinessProbe: { tcpSocket: { port: 9092 } }
---
apiVersion: v1
kind: Service
metadata: { name: kafka }
spec:
  selector: { app: kafka }
  ports: [{ port: 9092 }]
---
apiVersion: apps/v1
kind: StatefulSet
metadata: { name: mailpit }
spec:
  serviceName: mailpit
  selector: { matchLabels: { app: mailpit } }
  template:
    metadata: { labels: { app: mailpit } }
    spec:
      containers:
        - name: store
          image: axllent/mailpit:v1.30
          args: [--database, /data/mail.db]
          volumeMounts: [{ name: data, mountPath: /data }]
          readinessProbe: { tcpSocket: { port: 1025 } }
---
apiVersion: v1
kind: Service
metadata: { name: mailpit }
spec:
  selector: { app: mailpit }
  ports: [{ port: 1025 }]

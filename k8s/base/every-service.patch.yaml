# The gateway faces the internet, and gets none of these.
apiVersion: apps/v1
kind: Deployment
metadata: { name: every-service }
spec:
  template:
    spec:
      containers:
        - name: app
          env:
            - name: ENCRYPTION_KEYS
              valueFrom: { secretKeyRef: { name: veersetu, key: ENCRYPTION_KEYS } }
            - name: MONGO_URL
              valueFrom: { secretKeyRef: { name: veersetu, key: MONGO_URL, optional: true } }
            - name: KAFKA_USERNAME
              valueFrom: { secretKeyRef: { name: veersetu, key: KAFKA_USERNAME, optional: true } }
            - name: KAFKA_PASSWORD
              valueFrom: { secretKeyRef: { name: veersetu, key: KAFKA_PASSWORD, optional: true } }

apiVersion: apps/v1
kind: Deployment
metadata: { name: every-app }
spec:
  strategy: { rollingUpdate: { maxUnavailable: 0, maxSurge: 1 } }
  template:
    metadata:
      annotations: { prometheus.io/scrape: 'true', prometheus.io/port: '9464' }
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      # DRAIN_MS, then up to 20 s for the calls and jobs that are under way.
      terminationGracePeriodSeconds: 40
      securityContext:
        runAsNonRoot: true
        runAsUser: 1000
        runAsGroup: 1000
        seccompProfile: { type: RuntimeDefault }
      volumes: [{ name: tmp, emptyDir: {} }]
      containers:
        - name: app
          ports:
            - { name: http, containerPort: 3000 }
            - { name: metrics, containerPort: 9464 }
          envFrom: [{ configMapRef: { name: veersetu } }]
          # A store's address is optional here, because one with no password may be in the ConfigMap.
          env:
            - name: SERVICE_SECRET
              valueFrom: { secretKeyRef: { name: veersetu, key: SERVICE_SECRET } }
            - name: REDIS_URL
              valueFrom: { secretKeyRef: { name: veersetu, key: REDIS_URL, optional: true } }
          # Ten minutes, for a migration.
          startupProbe:
            httpGet: { path: /health/live, port: http }
            periodSeconds: 2
            failureThreshold: 300
          livenessProbe:
            httpGet: { path: /health/live, port: http }
            timeoutSeconds: 5
          readinessProbe:
            httpGet: { path: /health/serving, port: http }
            periodSeconds: 5
            timeoutSeconds: 5
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts: [{ name: tmp, mountPath: /tmp }]

apiVersion: apps/v1
kind: Deployment
metadata: { name: certificate, labels: { tier: service } }
spec:
  selector: { matchLabels: { app: certificate } }
  template:
    metadata: { labels: { app: certificate, tier: service } }
    spec:
      containers:
        - name: app
          image: veersetu-certificate
          # Not `command`, which would replace the image's init.
          args: [node, services/certificate/dist/main.js]
          resources:
            requests: { cpu: 200m, memory: 512Mi }
            limits: { memory: 1536Mi }
---
apiVersion: v1
kind: Service
metadata: { name: certificate }
spec:
  selector: { app: certificate }
  ports: [{ name: http, port: 80, targetPort: http }]
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: { name: certificate }
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: certificate }
  minReplicas: 2
  maxReplicas: 3
  metrics:
    - type: Resource
      resource: { name: cpu, target: { type: Utilization, averageUtilization: 80 } }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: { name: certificate }
spec:
  selector: { matchLabels: { app: certificate } }
  maxUnavailable: 1

apiVersion: apps/v1
kind: Deployment
metadata: { name: auth, labels: { tier: service } }
spec:
  selector: { matchLabels: { app: auth } }
  template:
    metadata: { labels: { app: auth, tier: service } }
    spec:
      containers:
        - name: app
          image: veersetu
          command: [node, services/auth/dist/main.js]
          resources:
            requests: { cpu: 200m, memory: 256Mi }
            limits: { memory: 768Mi }
---
apiVersion: v1
kind: Service
metadata: { name: auth }
spec:
  selector: { app: auth }
  ports: [{ name: http, port: 80, targetPort: http }]
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: { name: auth }
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: auth }
  minReplicas: 2
  maxReplicas: 6
  metrics:
    - type: Resource
      resource: { name: cpu, target: { type: Utilization, averageUtilization: 80 } }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: { name: auth }
spec:
  selector: { matchLabels: { app: auth } }
  maxUnavailable: 1

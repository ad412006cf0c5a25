apiVersion: apps/v1
kind: Deployment
metadata: { name: request, labels: { tier: service } }
spec:
  selector: { matchLabels: { app: request } }
  template:
    metadata: { labels: { app: request, tier: service } }
    spec:
      containers:
        - name: app
          image: veersetu
          command: [node, services/request/dist/main.js]
          resources:
            requests: { cpu: 200m, memory: 256Mi }
            limits: { memory: 768Mi }
---
apiVersion: v1
kind: Service
metadata: { name: request }
spec:
  selector: { app: request }
  ports: [{ name: http, port: 80, targetPort: http }]
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: { name: request }
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: request }
  minReplicas: 2
  maxReplicas: 6
  metrics:
    - type: Resource
      resource: { name: cpu, target: { type: Utilization, averageUtilization: 80 } }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: { name: request }
spec:
  selector: { matchLabels: { app: request } }
  maxUnavailable: 1

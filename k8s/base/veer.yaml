apiVersion: apps/v1
kind: Deployment
metadata: { name: veer, labels: { tier: service } }
spec:
  selector: { matchLabels: { app: veer } }
  template:
    metadata: { labels: { app: veer, tier: service } }
    spec:
      containers:
        - name: app
          image: veersetu
          command: [node, services/veer/dist/main.js]
          resources:
            requests: { cpu: 200m, memory: 256Mi }
            limits: { memory: 768Mi }
---
apiVersion: v1
kind: Service
metadata: { name: veer }
spec:
  selector: { app: veer }
  ports: [{ name: http, port: 80, targetPort: http }]
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: { name: veer }
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: veer }
  minReplicas: 2
  maxReplicas: 3
  metrics:
    - type: Resource
      resource: { name: cpu, target: { type: Utilization, averageUtilization: 80 } }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: { name: veer }
spec:
  selector: { matchLabels: { app: veer } }
  maxUnavailable: 1

apiVersion: apps/v1
kind: Deployment
metadata: { name: partner, labels: { tier: service } }
spec:
  selector: { matchLabels: { app: partner } }
  template:
    metadata: { labels: { app: partner, tier: service } }
    spec:
      containers:
        - name: app
          image: veersetu
          command: [node, services/partner/dist/main.js]
          env:
            - name: UHI_GATEWAY_URL
              valueFrom: { secretKeyRef: { name: veersetu, key: UHI_GATEWAY_URL, optional: true } }
            - name: UHI_SUBSCRIBER_ID
              valueFrom:
                { secretKeyRef: { name: veersetu, key: UHI_SUBSCRIBER_ID, optional: true } }
            - name: UHI_KEY_ID
              valueFrom: { secretKeyRef: { name: veersetu, key: UHI_KEY_ID, optional: true } }
            - name: UHI_PRIVATE_KEY
              valueFrom: { secretKeyRef: { name: veersetu, key: UHI_PRIVATE_KEY, optional: true } }
            - name: UHI_GATEWAY_PUBLIC_KEY
              valueFrom:
                { secretKeyRef: { name: veersetu, key: UHI_GATEWAY_PUBLIC_KEY, optional: true } }
          resources:
            requests: { cpu: 200m, memory: 256Mi }
            limits: { memory: 768Mi }
---
apiVersion: v1
kind: Service
metadata: { name: partner }
spec:
  selector: { app: partner }
  ports: [{ name: http, port: 80, targetPort: http }]
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: { name: partner }
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: partner }
  minReplicas: 2
  maxReplicas: 3
  metrics:
    - type: Resource
      resource: { name: cpu, target: { type: Utilization, averageUtilization: 80 } }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: { name: partner }
spec:
  selector: { matchLabels: { app: partner } }
  maxUnavailable: 1

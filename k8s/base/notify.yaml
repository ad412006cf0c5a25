apiVersion: apps/v1
kind: Deployment
metadata: { name: notify, labels: { tier: service } }
spec:
  selector: { matchLabels: { app: notify } }
  template:
    metadata: { labels: { app: notify, tier: service } }
    spec:
      containers:
        - name: app
          image: veersetu
          command: [node, services/notify/dist/main.js]
          env:
            - name: SMTP_URL
              valueFrom: { secretKeyRef: { name: veersetu, key: SMTP_URL, optional: true } }
            - name: BOUNCE_SECRET
              valueFrom: { secretKeyRef: { name: veersetu, key: BOUNCE_SECRET, optional: true } }
            - name: SMS_PROVIDER
              valueFrom: { secretKeyRef: { name: veersetu, key: SMS_PROVIDER, optional: true } }
            - name: SMS_REPORT_SECRET
              valueFrom:
                { secretKeyRef: { name: veersetu, key: SMS_REPORT_SECRET, optional: true } }
            - name: WHATSAPP_PHONE_ID
              valueFrom:
                { secretKeyRef: { name: veersetu, key: WHATSAPP_PHONE_ID, optional: true } }
            - name: WHATSAPP_TOKEN
              valueFrom: { secretKeyRef: { name: veersetu, key: WHATSAPP_TOKEN, optional: true } }
            - name: WHATSAPP_APP_SECRET
              valueFrom:
                { secretKeyRef: { name: veersetu, key: WHATSAPP_APP_SECRET, optional: true } }
            - name: WHATSAPP_VERIFY_TOKEN
              valueFrom:
                { secretKeyRef: { name: veersetu, key: WHATSAPP_VERIFY_TOKEN, optional: true } }
          resources:
            requests: { cpu: 200m, memory: 256Mi }
            limits: { memory: 768Mi }
---
apiVersion: v1
kind: Service
metadata: { name: notify }
spec:
  selector: { app: notify }
  ports: [{ name: http, port: 80, targetPort: http }]
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: { name: notify }
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: notify }
  minReplicas: 2
  maxReplicas: 3
  metrics:
    - type: Resource
      resource: { name: cpu, target: { type: Utilization, averageUtilization: 80 } }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: { name: notify }
spec:
  selector: { matchLabels: { app: notify } }
  maxUnavailable: 1

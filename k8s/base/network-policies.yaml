# Nothing else passes unless a policy below, or an overlay's, allows it.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: { name: only-dns }
spec:
  podSelector: {}
  policyTypes: [Ingress, Egress]
  egress:
    - ports: [{ port: 53, protocol: UDP }, { port: 53, protocol: TCP }]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: { name: public }
spec:
  podSelector: { matchLabels: { tier: gateway } }
  ingress: [{ ports: [{ port: 3000 }] }]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: { name: apps }
spec:
  podSelector: { matchExpressions: [{ key: tier, operator: In, values: [gateway, service] }] }
  ingress:
    - from:
        [
          {
            podSelector:
              { matchExpressions: [{ key: tier, operator: In, values: [gateway, service] }] },
          },
        ]
      ports: [{ port: 3000 }]
    - from: [{ namespaceSelector: { matchLabels: { kubernetes.io/metadata.name: monitoring } } }]
      ports: [{ port: 9464 }]
  egress:
    - to: [{ podSelector: { matchLabels: { tier: service } } }]
      ports: [{ port: 3000 }]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: { name: mail-and-webhooks }
spec:
  podSelector: { matchLabels: { app: notify } }
  policyTypes: [Egress]
  egress:
    - ports: [{ port: 25 }, { port: 443 }, { port: 465 }, { port: 587 }, { port: 2525 }]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: { name: uhi }
spec:
  podSelector: { matchLabels: { app: partner } }
  policyTypes: [Egress]
  egress:
    - ports: [{ port: 443 }]

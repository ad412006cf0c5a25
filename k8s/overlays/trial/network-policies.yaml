apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: { name: to-stores }
spec:
  podSelector: {}
  policyTypes: [Egress]
  egress: [{ to: [{ podSelector: { matchLabels: { tier: store } } }] }]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: { name: stores }
spec:
  podSelector: { matchLabels: { tier: store } }
  ingress: [{ from: [{ podSelector: {} }] }]

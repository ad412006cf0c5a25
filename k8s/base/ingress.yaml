apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: { name: veersetu }
spec:
  # One that `kubectl get ingressclass` lists. Without a class, most controllers ignore the Ingress.
  ingressClassName: traefik
  tls: [{ hosts: [blood.example.org], secretName: veersetu-tls }]
  rules:
    - host: blood.example.org
      http:
        paths:
          - path: /
            pathType: Prefix
            backend: { service: { name: gateway, port: { name: http } } }

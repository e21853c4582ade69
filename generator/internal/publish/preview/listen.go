package preview

import (
	"context"
	"errors"
	"net"
	"net/http"
	"strconv"
	"time"
)

// UsualPort is the first port that is tried. The next few follow it in order, so that
// a restarted preview is where its tabs look for it.
const UsualPort = 1994

const portsTried = 20

// Listen opens one port. Port 0 is any that is free.
func (a Audience) Listen(port int) (net.Listener, error) {
	network := "tcp"
	if net.ParseIP(a.Host).To4() != nil {
		network = "tcp4" // or 0.0.0.0 would take in IPv6 addresses, which may be public
	}
	return net.Listen(network, net.JoinHostPort(a.Host, strconv.Itoa(port)))
}

// ListenFrom opens the first free port, counting up from first. After a few tries it takes any port.
func (a Audience) ListenFrom(first int) (net.Listener, error) {
	for port := first; port < first+portsTried; port++ {
		if listener, err := a.Listen(port); err == nil {
			return listener, nil
		}
	}
	return a.Listen(0)
}

// Addresses lists the URLs at which a browser finds a listener. The one for this machine comes first.
func Addresses(listener net.Listener) []string {
	at := listener.Addr().(*net.TCPAddr)
	ips := []net.IP{at.IP}
	if at.IP.IsUnspecified() {
		ips = []net.IP{net.IPv4(127, 0, 0, 1)}
		networks, _ := net.InterfaceAddrs() // with none, there is no more to list
		for _, network := range networks {
			if n, ok := network.(*net.IPNet); ok && n.IP.To4() != nil && n.IP.IsGlobalUnicast() {
				ips = append(ips, n.IP)
			}
		}
	}
	addresses := make([]string, len(ips))
	for i, ip := range ips {
		addresses[i] = "http://" + net.JoinHostPort(ip.String(), strconv.Itoa(at.Port)) + "/"
	}
	return addresses
}

// Serve answers requests until the context ends, and then closes the listener.
func Serve(ctx context.Context, listener net.Listener, handler http.Handler) error {
	server := &http.Server{Handler: handler, ReadHeaderTimeout: time.Minute, BaseContext: func(net.Listener) context.Context { return ctx }}
	stop := context.AfterFunc(ctx, func() { _ = server.Close() }) // Serve reports how it ended
	defer stop()
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

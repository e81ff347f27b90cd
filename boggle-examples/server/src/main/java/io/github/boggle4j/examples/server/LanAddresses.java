package io.github.boggle4j.examples.server;

import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;

/** Finds where other devices can reach this machine, without sending anything. */
final class LanAddresses {
  /** Containers, virtual machines and VPNs, which a phone is unlikely to be on. */
  private static final Pattern VIRTUAL =
      Pattern.compile("(?i)docker|^br-|bridge|veth|virbr|vmnet|vbox|virtual|tun|^wg|tailscale");

  private LanAddresses() {}

  /** Returns this machine's IPv4 addresses, the likeliest first. */
  static List<String> find() throws SocketException {
    List<NetworkInterface> networks = new ArrayList<>();
    for (NetworkInterface network : NetworkInterface.networkInterfaces().toList()) {
      if (network.isUp() && !network.isLoopback()) {
        networks.add(network);
      }
    }
    return networks.stream()
        .sorted(Comparator.comparing(LanAddresses::isVirtual))
        .flatMap(NetworkInterface::inetAddresses)
        .filter(address -> address instanceof Inet4Address && !address.isLinkLocalAddress())
        .map(InetAddress::getHostAddress)
        .toList();
  }

  private static boolean isVirtual(NetworkInterface network) {
    return VIRTUAL.matcher(network.getName() + " " + network.getDisplayName()).find();
  }
}

import java.io.File;
import java.io.IOException;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jacoco.core.analysis.Analyzer;
import org.jacoco.core.analysis.CoverageBuilder;
import org.jacoco.core.analysis.IClassCoverage;
import org.jacoco.core.tools.ExecFileLoader;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Handle;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Lists the library's calls to the JDK's classes for text, numbers and time, and fails unless the
 * sweeps reach each. A call that they miss could be faulty under TeaVM without anyone knowing.
 */
final class JdkCalls {
  private static final Pattern WATCHED =
      Pattern.compile(
          "java/(lang/(String|StringBuilder|CharSequence|Character|Integer|Long|Math|Enum)|(time|text|math|util/regex)/.*|nio/\\w+|util/zip/CRC32)");

  /** These read files or streams of text, or need threads, none of which TeaVM is offered. */
  private static final Pattern NOT_IN_A_BROWSER =
      Pattern.compile(
          ".*/(FileReplacer|StoreFile|BestScores|TextInput|BoardLines|ListScanner|JsonScanner|BoardOptimizer|BoardSpace|Rows|EarlyWords)\\b.*");

  private final Map<String, String> callers = new TreeMap<>();
  private final Set<String> reached = new TreeSet<>();

  private JdkCalls() {}

  /** Takes the library's jar, and JaCoCo's record of the sweeps. */
  public static void main(String[] args) throws IOException {
    ExecFileLoader record = new ExecFileLoader();
    record.load(new File(args[1]));
    CoverageBuilder coverage = new CoverageBuilder();
    new Analyzer(record.getExecutionDataStore(), coverage).analyzeAll(new File(args[0]));
    JdkCalls calls = new JdkCalls();
    try (ZipFile jar = new ZipFile(args[0])) {
      for (IClassCoverage covered : coverage.getClasses()) {
        ClassNode type = new ClassNode();
        new ClassReader(jar.getInputStream(new ZipEntry(covered.getName() + ".class")))
            .accept(type, 0);
        if (!NOT_IN_A_BROWSER.matcher(type.name).matches()) {
          type.methods.forEach(method -> calls.scan(method, covered));
        }
      }
    }
    calls.callers.forEach(
        (call, caller) ->
            System.out.println(
                calls.reached.contains(call)
                    ? "reached " + call
                    : "MISSED " + call + " in " + caller));
    System.exit(!calls.reached.isEmpty() && calls.reached.equals(calls.callers.keySet()) ? 0 : 1);
  }

  private void scan(MethodNode method, IClassCoverage covered) {
    int line = 0;
    for (AbstractInsnNode step : method.instructions) {
      if (step instanceof LineNumberNode number) {
        line = number.line;
      } else if (step instanceof MethodInsnNode call) {
        note(call.owner, call.name + call.desc, covered, line);
      } else if (step instanceof InvokeDynamicInsnNode lambda) {
        for (Object argument : lambda.bsmArgs) {
          if (argument instanceof Handle target) {
            note(target.getOwner(), target.getName() + target.getDesc(), covered, line);
          }
        }
      }
    }
  }

  private void note(String owner, String method, IClassCoverage caller, int line) {
    if (WATCHED.matcher(owner).matches()) {
      callers.put(owner + "." + method, caller.getName() + ":" + line);
      if (caller.getLine(line).getInstructionCounter().getCoveredCount() > 0) {
        reached.add(owner + "." + method);
      }
    }
  }
}

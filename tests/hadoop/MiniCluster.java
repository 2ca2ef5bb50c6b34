import java.io.File;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hdfs.MiniDFSCluster;
import org.apache.hadoop.mapreduce.v2.MiniMRYarnCluster;

/** Runs HDFS and YARN until it is killed, and writes the settings that reach them to FOLDER/core-site.xml. */
public class MiniCluster {
  public static void main(String[] arguments) throws Exception {
    Path folder = Path.of(arguments[0]);
    Configuration settings = new Configuration();
    settings.setInt("dfs.replication", 1);
    settings.setInt("mapreduce.map.maxattempts", 1);
    // A nearly full disk would otherwise mark the only node unhealthy, and jobs would wait for ever.
    settings.setBoolean("yarn.nodemanager.disk-health-checker.enable", false);
    settings.setInt("yarn.nodemanager.resource.memory-mb", 8192);
    settings.setInt("yarn.resourcemanager.nodemanagers.heartbeat-interval-ms", 200);
    settings.setInt("yarn.app.mapreduce.am.scheduler.heartbeat.interval-ms", 200);
    settings.setInt("mapreduce.client.completion.pollinterval", 500);
    // Short-lived JVMs start faster without the optimising compiler.
    String quick = "-Xmx512m -XX:TieredStopAtLevel=1 -XX:+UseSerialGC";
    settings.set("mapred.child.java.opts", quick);
    settings.set("yarn.app.mapreduce.am.command-opts", quick);

    File storage = folder.resolve("hdfs").toFile();
    MiniDFSCluster hdfs = new MiniDFSCluster.Builder(settings, storage).numDataNodes(1).build();
    settings.set("fs.defaultFS", hdfs.getURI().toString());
    MiniMRYarnCluster yarn = new MiniMRYarnCluster("zhcount", 1);
    yarn.init(settings);
    yarn.start();

    Path draft = folder.resolve("draft.xml");
    try (OutputStream out = Files.newOutputStream(draft)) {
      yarn.getConfig().writeXml(out);
    }
    Files.move(draft, folder.resolve("core-site.xml"));
    Thread.currentThread().join();
  }
}
